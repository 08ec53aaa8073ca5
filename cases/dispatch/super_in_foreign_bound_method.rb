# A module's method bound to a stranger calls super on the stranger's class.
# rules: dispatch.super dispatch.method-objects
module Tool
  def size
    [:tool, super]
  end
end

p Tool.instance_method(:size).bind([1, 2]).call
