# An operator site honours an override in a subclass of a built-in.
# rules: dispatch.receiver-class dispatch.operators
class Stack < Array
  def [](_)
    :stack
  end

  def size
    :stack
  end
end

plain = [7]
def plain.size
  :singleton
end

p [[7], Stack.new, plain, [7]].map { |list| [list[0], list.size] }
