# A BasicObject proxy forwards Kernel's names too.
# rules: dispatch.method-missing
class Proxy < BasicObject
  def method_missing(name, *rest, &block)
    [3, 4].__send__(name, *rest, &block)
  end
end

p Proxy.new.class, Proxy.new.map { |n| n + 1 }
