# Lazy variables stay apart whichever is asked for first.
# rules: shape.site-cache
class Box
  def a
    @a ||= [:a]
  end

  def b
    @b ||= [:b, a]
  end

  def c
    @c ||= [:c]
  end
end

one = Box.new
two = Box.new
p one.b, one.c, two.c, two.b, one.a.equal?(one.b[1]), one.a.equal?(two.a)
