import './fonts';
import './tokens.css';
import './elements.css';
import './layout.css';
