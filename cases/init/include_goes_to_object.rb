# include at top level mixes the module into Object.
# rules: init.top-level-helpers
module Greeting; end
include Greeting
p Object.include?(Greeting), 1.is_a?(Greeting)
