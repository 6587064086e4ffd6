/** Runs jobs one at a time, in the order given, whether or not the one before failed. */
export function queue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(job: () => Result | Promise<Result>): Promise<Result> => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
