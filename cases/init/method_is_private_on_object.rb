# A top-level def makes a private method of Object.
# rules: init.top-level-definitions
# requires: Module#private_method_defined?
def helper = :helped
p method(:helper).owner, Object.private_method_defined?(:helper)
p 1.instance_eval { helper }
