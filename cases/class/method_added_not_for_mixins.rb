# Include and prepend call no method hook.
# rules: class.method-hooks
module One
  def one
  end
end

module Two
  def two
  end
end

class Box
  def self.method_added(name)
    p name
  end
  include One
  prepend Two
  def own
  end
end
