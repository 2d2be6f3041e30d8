// A hub that is started with `node --import` of this file lets a browser keep the built scripts and styles.
// A test that reloads the page is then spared over a hundred requests.
import { ServerResponse } from 'node:http';

const { setHeader } = ServerResponse.prototype;
ServerResponse.prototype.setHeader = function (name, value) {
  const isKept = name === 'cache-control' && this.req.url.startsWith('/assets/');
  return setHeader.call(this, name, isKept ? 'max-age=3600, immutable' : value);
};
