# A bare module_function does not carry over to a later body.
# rules: class.default-visibility
module Tool
  module_function
  def early
  end
end

module Tool
  def late
  end
end

p Tool.respond_to?(:early), Tool.respond_to?(:late)
