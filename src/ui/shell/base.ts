import './base.css';
import './buttons.css';
import '../components/page/page.css';
