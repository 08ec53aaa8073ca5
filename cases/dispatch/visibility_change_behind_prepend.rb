# Making a class's method private does not hide a public prepended one.
# rules: dispatch.visibility-change
module Front
  def size
    [:front, super]
  end
end

class Box
  def size
    :box
  end
  prepend Front
  private :size
end

p Box.new.size
