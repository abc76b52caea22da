"""The rules of Unbroken: one survivor, four levels, and effort as both life and currency."""
