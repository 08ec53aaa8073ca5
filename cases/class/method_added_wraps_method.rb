# A hook may replace the method, which calls the hook again.
# rules: class.method-hooks
class Box
  def self.method_added(name)
    p name
    return if @busy
    @busy = true
    inner = instance_method(name)
    define_method(name) { [:wrapped, inner.bind(self).call] }
  end

  def size
    1
  end
end

p Box.new.size
