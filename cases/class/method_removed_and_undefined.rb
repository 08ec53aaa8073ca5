# Removal and undefinition each have a hook, called once per name after the change.
# rules: class.method-hooks
class Box
  def self.method_removed(name)
    p [:removed, name, method_defined?(name)]
  end

  def self.method_undefined(name)
    p [:undefined, name, method_defined?(name)]
  end
  attr_reader :a, :b, :c, :d
  remove_method :a, :b
  undef_method :c
  undef d
end
