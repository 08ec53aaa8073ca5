# Caches are already up to date when const_added runs.
# rules: dispatch.constant-cache class.const-added
# editions: classic 3.2+
LIMIT = :top
class Box
  def self.read
    LIMIT
  end

  def self.const_added(_)
    p read
  end
end

p Box.read, Box.read
Box::LIMIT = :own
