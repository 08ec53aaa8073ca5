# An optimised operator in a Ractor sees its redefinition.
# rules: ractor.global-changes
# requires: Ractor
ractor = Ractor.new { 2.times { Ractor.main.send(Ractor.receive * 3) } }
ractor.send(2)
p Ractor.receive
class Integer
  def *(other) = :redefined
end
ractor.send(2)
p Ractor.receive
