# Set is part of the core library. This file is here for programs that require it.
