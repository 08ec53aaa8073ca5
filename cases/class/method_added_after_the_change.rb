# The hook can call the new body, on redefinition too.
# rules: class.method-hooks
class Box
  def self.method_added(name)
    p new.send(name)
  end

  def size
    1
  end

  def size
    2
  end
end
