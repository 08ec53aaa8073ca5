# A module function does not follow the instance method's redefinition.
# rules: dispatch.implicit-visibility
module Tool
  def size
    :old
  end
  module_function :size
end

p Object.new.extend(Tool).respond_to?(:size)
module Tool
  def size
    :new
  end
end

p Tool.size, Object.new.extend(Tool).size
