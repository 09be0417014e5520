"""Orchestrators: one module for each, which turns its wiring into calls.

Prefect, ZenML and Airflow's TaskFlow need none, since their flows are calls already.
"""
