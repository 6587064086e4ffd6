import { mount } from 'svelte';
import '../ui/styles';
import Player from './Player.svelte';

mount(Player, { target: document.body });
