# One site switches between a def, a reader, a block, a built-in and method_missing.
# rules: dispatch.receiver-class
class Plain
  def size
    :def
  end
end

class Reader
  attr_reader :size
end

class Block
  define_method(:size) { :block }
end

class Ghost
  def method_missing(_)
    :missing
  end
end

items = [Plain.new, Reader.new, Block.new, [1, 2], Ghost.new]
2.times { p items.map { |item| item.size } }
