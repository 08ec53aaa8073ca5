# extend at top level changes top self and not Object.
# rules: init.top-self
module Greeting; end
extend Greeting
p is_a?(Greeting), Object.new.is_a?(Greeting)
