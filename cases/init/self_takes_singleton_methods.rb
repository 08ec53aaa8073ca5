# A singleton method of top self is not given to other objects.
# rules: init.top-self
def self.only_here = :main
p only_here, Object.new.respond_to?(:only_here, true)
