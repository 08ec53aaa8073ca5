# The hook reports itself and then each form of singleton definition.
# rules: class.singleton-method-hooks
object = Object.new
def object.singleton_method_added(name)
  p name
end

def object.one
end

class << object
  def two
  end
  alias three two
end

object.define_singleton_method(:four) {}
