# A hook that defines the method is not called again from that site.
# rules: dispatch.method-missing dispatch.call-cache
class Box
  def method_missing(name)
    Box.define_method(name) { :defined }
    :missing
  end
end

3.times { p Box.new.size }
