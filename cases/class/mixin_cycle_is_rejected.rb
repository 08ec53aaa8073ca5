# A cycle raises ArgumentError before the second hook.
# rules: class.mixin-hooks
module One
end

module Two
  include One
  def self.included(_)
    puts "included"
  end
end

begin
  One.include(Two)
rescue ArgumentError => e
  p e.class
end

begin
  One.prepend(One)
rescue ArgumentError => e
  p e.class
end
