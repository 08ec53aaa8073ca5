# A Ractor's constant cache sees a replaced constant.
# rules: ractor.global-changes
# requires: Ractor
LIMIT = 1
ractor = Ractor.new { 2.times { Ractor.receive; Ractor.main.send(LIMIT) } }
ractor.send(:go)
p Ractor.receive
Object.send(:remove_const, :LIMIT)
LIMIT = 2
ractor.send(:go)
p Ractor.receive
