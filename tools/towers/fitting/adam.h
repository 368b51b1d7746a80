/* Adam, the optimiser of Kingma and Ba. Callers warm its rate up, in place of its correction for bias. */
#pragma once

#include <math.h>

/* Takes in the gradient that has been summed since the last step, clears it, and gives a step of about 1. */
static inline float adam(float *gradient, float *mean, float *square, float least) {
    *mean = 0.85f * *mean + 0.15f * *gradient;
    *square = 0.998f * *square + 0.002f * *gradient * *gradient;
    *gradient = 0;
    return *mean / (sqrtf(*square) + least);
}
