# The hook is asked only about unknown names, and its answer becomes a boolean.
# rules: dispatch.respond-to
class Box
  def real
  end

  def respond_to_missing?(name, all)
    p [name, all]
    :yes
  end
end

p Box.new.respond_to?(:real), Box.new.respond_to?(:size), Box.new.respond_to?(:size, true)
