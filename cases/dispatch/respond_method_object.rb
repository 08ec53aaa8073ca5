# A Method for a missing name goes through method_missing.
# rules: dispatch.respond-to
class Box
  def respond_to_missing?(*)
    true
  end

  def method_missing(*call)
    call
  end
end

p Box.new.method(:size).call(1)
