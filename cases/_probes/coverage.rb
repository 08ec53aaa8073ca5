# The coverage library can be required.
require "coverage"
Coverage.start
