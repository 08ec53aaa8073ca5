# A wrapper can call the old body through its alias.
# rules: dispatch.alias
class Box
  def size
    :old
  end
  alias old_size size
  def size
    [:new, old_size]
  end
end

p Box.new.size
