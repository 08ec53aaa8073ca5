# Reopening and singleton classes do not call the hook.
# rules: class.inherited
class Base
  def self.inherited(child)
    p child
  end
end

class Box < Base
end

class Box < Base
end

class << Box
end

class << Base.new
end
