import { mount } from 'svelte';
import { connect } from './app/connect';
import App from './frame/App.svelte';
import './ui/styles';

void connect();
mount(App, { target: document.body });
