# A site that names a class follows its reloading, and old instances keep their scope.
# rules: dispatch.constant-cache
class Box
  LIMIT = :old
  def read
    LIMIT
  end
end

def build
  Box.new
end

old = build
p old.read
Object.send(:remove_const, :Box)
class Box
  LIMIT = :new
  def read
    LIMIT
  end
end

p build.read, old.read
