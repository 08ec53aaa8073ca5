# Registering an autoload in a nearer scope redirects a warm site.
# rules: dispatch.constant-cache
# requires: __dir__ Module#autoload
LIMIT = :top
class Box
  def self.read
    LIMIT
  end
end

p Box.read, Box.read
Box.autoload(:LIMIT, "#{__dir__}/_fixtures/box_limit.rb")
p Box.read
