# A class's shareable instance variables are read-only in a Ractor.
# rules: ractor.class-state
# requires: Ractor error_global
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
class Settings
  @number = 1
  @list = []
  def self.number = @number
  def self.list = @list
  def self.reset = @number = 0
end
p result(Ractor.new { [:number, :list, :reset].map { |name| Settings.send(name) rescue $!.class } })
