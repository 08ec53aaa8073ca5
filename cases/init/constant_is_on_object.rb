# Top-level constants and classes belong to Object and have unqualified names.
# rules: init.top-level-definitions
LIMIT = 3
class Store; end
p Object.const_defined?(:LIMIT, false), Object::LIMIT, Store.name
