# A bare private affects neither def self.name nor a singleton body.
# rules: class.default-visibility
class Box
  private
  def self.one
  end

  class << self
    def two
    end
  end
end

p Box.respond_to?(:one), Box.respond_to?(:two)
