# Inside instance_eval the object's private methods can be called.
# rules: dispatch.private
class Box
  private def secret
    1
  end
end

p Box.new.instance_eval { secret }
