# A write lands correctly when its right side has just grown the object.
# rules: shape.site-cache
class Box
  def grow(count)
    count.times { |n| instance_variable_set("@v#{n}", n) }
  end

  def put(count)
    @size = grow(count)
    [@size, @v0]
  end
end

p Box.new.put(0), Box.new.put(0), Box.new.put(20)
