<div class="toolbar"><h1>Rules</h1></div>
