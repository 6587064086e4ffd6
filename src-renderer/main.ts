import { mount } from 'svelte';
import { connect } from './app/connect';
import { app } from './app/state.svelte';
import App from './frame/App.svelte';
import './ui/styles';

app.connecting = connect().finally(() => (app.connecting = undefined));
mount(App, { target: document.body });
