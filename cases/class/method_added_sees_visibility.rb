# A bare private applies before the hook, and private def after it.
# rules: class.method-hooks
# requires: Module#private_method_defined?
class Box
  def self.method_added(name)
    p [name, private_method_defined?(name)]
  end

  private def one
  end
  private
  def two
  end
end
