# The initializers and respond_to_missing? are private without being asked.
# rules: dispatch.implicit-visibility
class Box
  def initialize
  end

  def initialize_copy(_)
  end

  def initialize_dup(_)
  end

  def initialize_clone(_)
  end

  def respond_to_missing?(*)
  end

  def method_missing(*)
  end
end

p Box.instance_methods(false)
