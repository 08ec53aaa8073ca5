# Compiling the main file defines nothing: a def takes effect when it is reached.
# rules: init.compile-first
p respond_to?(:helper, true), Object.const_defined?(:Store)
def helper; end
class Store; end
p respond_to?(:helper, true), Object.const_defined?(:Store)
