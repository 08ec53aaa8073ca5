# A Ractor's warm call site sees a redefinition made by the main one.
# rules: ractor.global-changes
# requires: Ractor
def answer = :old
ractor = Ractor.new { 2.times { Ractor.receive; Ractor.main.send(answer) } }
ractor.send(:go)
p Ractor.receive
def answer = :new
ractor.send(:go)
p Ractor.receive
