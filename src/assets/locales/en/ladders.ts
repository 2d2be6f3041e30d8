import visualDiscrimination from './visualDiscrimination.json';
import visualClosure from './visualClosure.json';
import figureGround from './figureGround.json';
import formConstancy from './formConstancy.json';
import visualMemory from './visualMemory.json';
import sequentialMemory from './sequentialMemory.json';
import visualScanning from './visualScanning.json';
import mentalMath from './mentalMath.json';
import executiveFunction from './executiveFunction.json';

export default {
  visualDiscrimination,
  visualClosure,
  figureGround,
  formConstancy,
  visualMemory,
  sequentialMemory,
  visualScanning,
  mentalMath,
  executiveFunction,
};
