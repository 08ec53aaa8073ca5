# A Ractor cannot read a class variable.
# rules: ractor.class-state
# requires: Ractor error_global
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
class Settings
  @@number = 1
  def self.number = @@number
end
p result(Ractor.new { Settings.number rescue $!.class })
