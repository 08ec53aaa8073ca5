# Respond_to? and defined? follow definition, visibility and removal.
# rules: dispatch.respond-to dispatch.call-cache
# requires: defined
class Box
end

def ask(box)
  p [box.respond_to?(:size), defined?(box.size)]
end

2.times { ask(Box.new) }
class Box
  def size
  end
end

ask(Box.new)
class Box
  private :size
end

ask(Box.new)
class Box
  public :size
  remove_method :size
end

ask(Box.new)
