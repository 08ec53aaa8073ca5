# A module function is announced as an instance method and then as a singleton method.
# rules: class.singleton-method-hooks class.method-hooks
module Tool
  def self.method_added(name)
    p [:instance, name]
  end

  def self.singleton_method_added(name)
    p [:singleton, name]
  end
  module_function
  def use
  end
end
