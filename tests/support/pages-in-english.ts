import { speech } from '@/app/_language/speech';
import { translator } from './language';

// A page would fetch its catalogue, and tests that call a page's code have no page.
speech.setState({ translator: translator('en') });
